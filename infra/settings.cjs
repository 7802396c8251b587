// Values that the template needs as a list or a number, and that a parameter gives as text.

// A new account may run only 10 functions at once, and the API needs its share.
const WORKERS_WITHOUT_A_RESERVE = 4;

/** As browsers write them. A malformed one passes, for scripts/stack.ts to refuse. */
async function origins({ resolveVariable }) {
  const listed = (await resolveVariable('self:custom.corsOrigins')).match(/[^\s,]+/g) ?? [];
  const written = listed.map((text) => (URL.canParse(text) ? new URL(text).origin : text));
  return [{ 'Fn::GetAtt': ['HttpApi', 'ApiEndpoint'] }, ...new Set(written)];
}

async function workersInAll({ resolveVariable }) {
  const text = String(await resolveVariable('self:custom.jobConcurrency'));
  if (text === '') return null;
  if (/^[1-9]\d{0,3}$/.test(text)) return Number(text);
  throw new Error(`jobConcurrency is "${text}". Give a whole number from 1 to 9999.`);
}

async function workersOfAJob(context) {
  return (await workersInAll(context)) ?? WORKERS_WITHOUT_A_RESERVE;
}

module.exports = { origins, workersInAll, workersOfAJob };
