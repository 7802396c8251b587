import type { Address, AnswerAt, InputAt, MethodAt } from './route-types.ts';
import type { Call } from './transport.ts';

/** By the operation ids of the OpenAPI document. */
export const OPERATIONS = {
  tag: 'POST /v1/tag',
  tagBatch: 'POST /v1/tag/batch',
  lexicon: 'POST /v1/lexicon',
  concordance: 'POST /v1/concordances',
  listLemmas: 'GET /v1/lemmas',
  createLemma: 'POST /v1/lemmas',
  getLemma: 'GET /v1/lemmas/{id}',
  editLemma: 'PATCH /v1/lemmas/{id}',
  lemmaEvidence: 'GET /v1/lemmas/{id}/evidence',
  listAnnotations: 'GET /v1/annotations',
  addAnnotations: 'POST /v1/annotations',
  exportAnnotations: 'GET /v1/annotations/export',
  getAnnotation: 'GET /v1/annotations/{id}',
  correctAnnotation: 'PATCH /v1/annotations/{id}',
  deleteAnnotation: 'DELETE /v1/annotations/{id}',
  listLists: 'GET /v1/lists',
  getList: 'GET /v1/lists/{name}',
  setList: 'PUT /v1/lists/{name}',
  resetList: 'DELETE /v1/lists/{name}',
  listTrainingRuns: 'GET /v1/training-runs',
  startTrainingRun: 'POST /v1/training-runs',
  getTrainingRun: 'GET /v1/training-runs/{id}',
  listModels: 'GET /v1/models',
  listModelVersions: 'GET /v1/models/versions',
  rollBack: 'POST /v1/models/rollback',
  listJobs: 'GET /v1/jobs',
  createJob: 'POST /v1/jobs',
  getJob: 'GET /v1/jobs/{id}',
  me: 'GET /v1/me',
  health: 'GET /v1/health',
  openApi: 'GET /v1/openapi.json',
} as const satisfies Record<string, Address>;

type Addresses = typeof OPERATIONS;
export type Operation = keyof Addresses;
export type Methods = { readonly [Name in Operation]: MethodAt<Addresses[Name]> };
export type Input<Name extends Operation> = InputAt<Addresses[Name]>;
export type Answer<Name extends Operation> = AnswerAt<Addresses[Name]>;

/** The POST and PATCH calls that do no more twice than once. */
const REPEATABLE: readonly Operation[] = [
  'tag',
  'tagBatch',
  'lexicon',
  'concordance',
  'createLemma',
  'editLemma',
  'addAnnotations',
  'correctAnnotation',
  'rollBack',
];

function pathSegment(value: unknown): string {
  // A URL drops these, which would send the call to another route.
  if (typeof value !== 'string' || /^\.{0,2}$/.test(value)) throw new TypeError(`"${value}" is not an id or name.`);
  return encodeURIComponent(value);
}

function queryOf(input: object): string {
  const given = Object.entries(input).filter(([, value]) => value !== undefined && value !== null);
  return given.length === 0 ? '' : `?${new URLSearchParams(given)}`;
}

export function callOf(name: Operation, args: readonly unknown[]): Call {
  const [method, template] = OPERATIONS[name].split(' ');
  let used = 0;
  const path = template.replace(/\{\w+\}/g, () => pathSegment(args[used++]));
  const input = (args[used] ?? {}) as object;
  if (method === 'GET' || method === 'DELETE') return { method, path: path + queryOf(input), repeatable: true };
  return { method, path, body: input, repeatable: method === 'PUT' || REPEATABLE.includes(name) };
}
