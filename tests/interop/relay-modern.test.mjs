import { testRelayMatrix } from '../support/relay-matrix.mjs';

testRelayMatrix('modern');
