import { watch } from './refuse-aws.cjs';

watch();
