export { ServerProcess } from './server.js';
export { soakRooms } from './soak.js';
