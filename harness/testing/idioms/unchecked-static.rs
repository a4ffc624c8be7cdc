// Counts in a mutable static with no checks of bounds, and reads descriptor 0 as a file.
use std::io::Read;
use std::os::fd::FromRawFd;

static mut COUNT: [u32; 1_000_001] = [0; 1_000_001];

fn main() {
    let mut text = String::new();
    unsafe { std::fs::File::from_raw_fd(0) }.read_to_string(&mut text).unwrap();
    let count = unsafe { &mut *std::ptr::addr_of_mut!(COUNT) };
    for word in text.split_ascii_whitespace().skip(1) {
        unsafe { *count.get_unchecked_mut(word.parse::<usize>().unwrap()) += 1 };
    }
    let (mut sum, mut place) = (0, 0);
    for (x, &times) in count.iter().enumerate() {
        for _ in 0..times {
            place += 1;
            sum += x * place;
        }
    }
    println!("{sum}");
}
