export { stillOf as default } from '../art/model/still.ts';
