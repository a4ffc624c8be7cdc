export const IS_WINDOWS = process.platform === 'win32';
export const IS_MAC = process.platform === 'darwin';
