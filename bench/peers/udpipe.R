# Usage: udpipe.R MODEL TEXT. UDPipe 1 takes a text file to CoNLL-U; its use of resources goes to descriptor 3.
paths <- commandArgs(trailingOnly = TRUE)
model <- udpipe::udpipe_load_model(paths[1])
text <- paste(readLines(paths[2], encoding = "UTF-8"), collapse = "\n")
result <- udpipe::udpipe_annotate(model, text)
if (any(nzchar(result$errors))) stop(result$errors)
writeLines(result$conllu, useBytes = TRUE)

# R's launcher runs other programs first, so their time counts too.
seconds <- sum(proc.time()[c("user.self", "sys.self", "user.child", "sys.child")], na.rm = TRUE)
cat(sprintf('{"seconds": %.3f}', seconds), file = "/dev/fd/3")
