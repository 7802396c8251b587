# Usage: udpipe-train.R TREEBANK.conllu MODEL. Sizes are UDPipe's defaults; only the number of passes is cut.
paths <- commandArgs(trailingOnly = TRUE)
trained <- udpipe::udpipe_train(
  file = paths[2],
  files_conllu_training = paths[1],
  annotation_tokenizer = list(epochs = 3),
  annotation_tagger = list(iterations = 3),
  annotation_parser = list(iterations = 1)
)
if (nzchar(trained$errors)) stop(trained$errors)
