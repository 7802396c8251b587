// Preloaded in every thread: ends the process when an import or a require reaches for the AWS SDK.
const Module = require('node:module');
const { pathToFileURL } = require('node:url');

function refuse(specifier) {
  if (!/@aws-|@smithy/.test(specifier)) return;
  require('node:fs').writeSync(2, `AWS SDK loaded: ${specifier}\n`);
  process.kill(process.pid, 'SIGKILL');
}

exports.resolve = (specifier, context, next) => {
  refuse(specifier);
  return next(specifier, context);
};

exports.watch = () => {
  const load = Module._load;
  Module._load = (specifier, ...rest) => {
    refuse(specifier);
    return load(specifier, ...rest);
  };
  Module.register(pathToFileURL(__filename));
};
