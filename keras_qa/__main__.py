from keras_qa.cli import main

main()
