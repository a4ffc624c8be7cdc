/** Compares versions such as `16.13` and `16.13.1` part by part. A missing part is 0. */
export function isOlder(version: string, other: string): boolean {
  const rank = (text: string): number => {
    const [major = 0, minor = 0, patch = 0] = text.split('.').map(Number);
    return (major * 1000 + minor) * 1000 + patch;
  };
  return rank(version) < rank(other);
}
