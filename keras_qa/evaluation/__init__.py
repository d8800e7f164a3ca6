"""SQuAD metrics, error analysis and calibration. Imports neither TensorFlow nor Keras."""
