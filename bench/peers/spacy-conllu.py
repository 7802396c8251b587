# Usage: spacy-conllu.py TEXT. spaCy takes a text file to CoNLL-U; its CPU time goes to descriptor 3.
import json
import os
import sys
import time

import spacy

nlp = spacy.load("en_core_web_sm", exclude=["ner"])
with open(sys.argv[1], encoding="utf-8") as file:
    paragraphs = file.read().strip().split("\n\n")

for document in nlp.pipe(paragraphs):
    for sentence in document.sents:
        first = sentence.start - 1
        rows = (
            f"{t.i - first}\t{t.text}\t{t.lemma_}\t{t.pos_}\t{t.tag_}\t{str(t.morph) or '_'}\t"
            f"{0 if t.head.i == t.i else t.head.i - first}\t{t.dep_}\t_\t_\n"
            for t in sentence
        )
        sys.stdout.write("".join(rows) + "\n")

os.write(3, json.dumps({"seconds": time.process_time()}).encode())
