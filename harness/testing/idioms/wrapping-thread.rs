// Runs in a thread with a large stack, and shuffles with a generator that overflows on purpose.
use std::io::{read_to_string, stdin};

fn solve() {
    let text = read_to_string(stdin()).unwrap();
    let mut a: Vec<u64> = text.split_ascii_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
    let mut state = 1u64;
    for i in 0..a.len() {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1);
        a.swap(i, (state >> 33) as usize % (i + 1));
    }
    a.sort_unstable();
    println!("{}", a.iter().zip(1..).map(|(x, place)| x * place).sum::<u64>());
}

fn main() {
    std::thread::Builder::new().stack_size(256 << 20).spawn(solve).unwrap().join().unwrap();
}
