import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { builtFile } from './command.ts';
import type { Settings } from './jobs.ts';
import { scratchFile } from './scratch.ts';
import { readCorpus } from './texts.ts';

export interface Peer {
  readonly name: string;
  /** How many times as fast Lexema must be. */
  readonly floor: number;
  /** The conda-forge packages. */
  readonly packages: string;
  /** Undefined if it is not installed. The command takes a text file as one more argument. */
  find(settings: Settings): { readonly version: string; readonly command: readonly string[] } | undefined;
}

const script = (name: string): string => builtFile(`../../bench/peers/${name}`);

const program = (name: string, { peers }: Settings): string => (peers ? join(peers, 'bin', name) : name);

function outputOf(command: string, ...args: string[]): string | undefined {
  const { status, stdout } = spawnSync(command, args, { encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}

/** The R package comes with no Hungarian model, so one is trained and kept. */
function udpipeModel(rscript: string, corpora: string): string {
  const trainer = script('udpipe-train.R');
  const treebank = readCorpus(corpora, 'grammar/hu-szeged/train.conllu.gz');
  const digest = createHash('sha256').update(readFileSync(trainer)).update(treebank).digest('hex');
  const model = builtFile(`../../.cache/udpipe/hu-${digest.slice(0, 12)}.udpipe`);
  if (existsSync(model)) return model;
  console.error(`Training a UDPipe model, once, into ${model}`);
  const [source, partial] = [scratchFile('treebank.conllu'), `${model}.${process.pid}`];
  writeFileSync(source, treebank);
  mkdirSync(dirname(model), { recursive: true });
  execFileSync(rscript, [trainer, source, partial], { stdio: ['ignore', 2, 2] });
  renameSync(partial, model);
  return model;
}

export const SPACY: Peer = {
  name: 'spaCy',
  floor: 20,
  packages: 'spacy, spacy-model-en_core_web_sm',
  find(settings) {
    const python = program('python3', settings);
    const version = outputOf(python, '-c', 'import spacy, en_core_web_sm; print(spacy.__version__)');
    return version ? { version, command: [python, script('spacy-conllu.py')] } : undefined;
  },
};

export const UDPIPE: Peer = {
  name: 'UDPipe 1',
  floor: 25,
  packages: 'r-udpipe',
  find(settings) {
    const rscript = program('Rscript', settings);
    const version = outputOf(rscript, '-e', 'cat("R package", format(packageVersion("udpipe")))');
    if (!version) return undefined;
    return { version, command: [rscript, script('udpipe.R'), udpipeModel(rscript, settings.corpora)] };
  },
};
