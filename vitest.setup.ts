import { afterAll, vi } from 'vitest';

// Node reads these certificates at every start, which doubles it. The tests start hundreds, and stay on loopback.
delete process.env.NODE_EXTRA_CA_CERTS;

afterAll(() => void vi.useRealTimers());
