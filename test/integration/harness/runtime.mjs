// Stands in for Lambda's runtime: loads one handler, and answers each event that the parent sends.
import { randomUUID } from 'node:crypto';
import { pathToFileURL } from 'node:url';

const [file, name] = process.argv[2].split('.');
const loading = import(pathToFileURL(`${file}.mjs`).href);

process.on('message', async (event) => {
  const context = { awsRequestId: randomUUID(), functionName: process.env.AWS_LAMBDA_FUNCTION_NAME };
  try {
    process.send({ result: (await (await loading)[name](event, context)) ?? null });
  } catch (error) {
    console.error(error);
    process.send({ error: { errorType: error.name, errorMessage: error.message } });
  }
});
process.on('disconnect', () => process.exit());
