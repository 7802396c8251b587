import type { OpenAPIHono } from '@hono/zod-openapi';
import type { JobFiles } from '../service/jobs/files.ts';
import type { FolderFiles } from '../service/jobs/folder-files.ts';
import type { Workflows } from '../service/training/workflows.ts';
import type { Store } from '../storage/store.ts';
import type { AccessPolicy } from './access/policy.ts';

export { OPEN_TO_ALL, scoped } from './access/scopes.ts';

export type LogFields = Record<string, unknown>;

/** A Powertools logger fits. Users' text must never be given to it. */
export interface Log {
  info(message: string, fields: LogFields): void;
  error(message: string, fields: LogFields): void;
}

export interface AppContext {
  readonly store: Store;
  readonly workflows: Workflows;
  /** Without them, there are no bulk jobs. */
  readonly files?: JobFiles | FolderFiles;
  /** Where the links of those files lead, if not to this server. The workbench may connect there too. */
  readonly corpusOrigin?: () => Promise<string>;
  readonly access: AccessPolicy;
  readonly log: Log;
}

/**
 * A route file exports `register…(app, context)`, and each of its `createRoute` values, from which the client
 * takes its types.
 */
export type App = OpenAPIHono;
