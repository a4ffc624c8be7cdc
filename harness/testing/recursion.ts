/** Programs that go `depth` calls deep and then print 3. A native frame takes a little over 1 KB. */

export const deepJs = (depth) =>
  `function dive(n) { return n && dive(n - 1) + 1; }\nconsole.log(dive(${depth}) - ${depth} + 3);`;

export const deepC = (depth) => `#include <stdio.h>
int dive(int n) { volatile char frame[1024]; frame[0] = frame[1023] = 0; return n ? dive(n - 1) + frame[0] : 3; }
int main(void) { printf("%d\\n", dive(${depth})); }`;

export const deepRust = (depth) => `#[inline(never)]
fn dive(n: u32) -> u8 {
    let frame = [0u8; 1024];
    let below = if n == 0 { 3 } else { dive(n - 1) };
    below + unsafe { std::ptr::read_volatile(&frame[n as usize % 1024]) }
}
fn main() { println!("{}", dive(${depth})); }`;
