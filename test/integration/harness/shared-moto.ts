import { awsEnvironment } from './environment.ts';
import { startMoto } from './moto.ts';

/** Points every AWS client of the tests at one moto. A test of the whole stack starts its own. */
export async function setup() {
  const { url, stop } = await startMoto();
  for (const name of Object.keys(process.env)) if (name.startsWith('AWS_')) delete process.env[name];
  Object.assign(process.env, awsEnvironment(url));
  return stop;
}
