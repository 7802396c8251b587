import { Readable } from 'node:stream';
import { createRoute, z } from '@hono/zod-openapi';
import { ConflictError, LimitError, NotFoundError } from '../../document/errors.ts';
import { explainFileError } from '../../formats/decode.ts';
import { attachment } from '../../service/jobs/attachment.ts';
import { MAX_UPLOAD_BYTES } from '../../service/jobs/files.ts';
import type { FolderFiles } from '../../service/jobs/folder-files.ts';
import { readJob } from '../../service/jobs/job-records.ts';
import { jobForObject } from '../../service/jobs/jobs.ts';
import { type App, type AppContext, scoped } from '../context.ts';
import { describeProblem } from '../problem.ts';
import { IdSchema, NOT_FOUND } from './shared.ts';

const FILE = { 'application/octet-stream': { schema: z.string().openapi({ format: 'binary' }) } };

const uploadRoute = createRoute({
  method: 'put',
  path: '/v1/jobs/{id}/file',
  operationId: 'uploadJobFile',
  summary: "Send a job's file as the body. Only on a local server",
  ...scoped('annotate'),
  request: { params: IdSchema },
  responses: {
    200: { description: 'The job has started' },
    ...NOT_FOUND,
    409: describeProblem('The job has its file already'),
    413: describeProblem('The file is too large'),
  },
});

const downloadRoute = createRoute({
  method: 'get',
  path: '/v1/jobs/{id}/result',
  operationId: 'downloadJobResult',
  summary: "Get a job's result. Only on a local server",
  ...scoped('annotate'),
  request: { params: IdSchema },
  responses: { 200: { description: 'The tagged corpus', content: FILE }, ...NOT_FOUND },
});

function checkSize(bytes: number): void {
  if (bytes <= MAX_UPLOAD_BYTES) return;
  throw new LimitError("An upload may have 5 GB. Compress the file with gzip, or copy it into the store's inbox.");
}

async function* bodyOf(request: Request): AsyncGenerator<Uint8Array> {
  checkSize(Number(request.headers.get('content-length')));
  let bytes = 0;
  for await (const chunk of request.body ?? []) {
    bytes += chunk.length;
    checkSize(bytes);
    yield chunk;
  }
}

/** What presigned URLs do on AWS. */
export function registerJobTransfers(app: App, { store, workflows }: AppContext, files: FolderFiles): void {
  app.openapi(uploadRoute, async (context) => {
    const { key, name, file } = await readJob(store, context.req.valid('param').id);
    if (file) throw new ConflictError('This job has its file already. Start another with POST /v1/jobs.');
    await files.write(key, bodyOf(context.req.raw)).catch((error) => Promise.reject(explainFileError(error, name)));
    await jobForObject({ store, files }, workflows, { key });
    return context.body(null, 200);
  });
  app.openapi(downloadRoute, async (context) => {
    const { result } = await readJob(store, context.req.valid('param').id);
    const file = result && (await files.stat(result.key));
    if (!file) throw new NotFoundError('This job has no result: it has not succeeded, or its result was deleted.');
    return context.body(Readable.toWeb(Readable.from(files.read(file), { objectMode: false })) as ReadableStream, 200, {
      'content-type': 'application/octet-stream',
      'content-length': String(file.size),
      'content-disposition': attachment(file.key),
    });
  });
}
