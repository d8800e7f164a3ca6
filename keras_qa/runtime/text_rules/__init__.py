"""Tokenization and span rules, written once for NumPy arrays and for TensorFlow graphs.

Every rule is array arithmetic on code points, through the primitives of `arrays.NumpyOps`.
`keras_qa.text` supplies the same primitives as graph ops.
"""
