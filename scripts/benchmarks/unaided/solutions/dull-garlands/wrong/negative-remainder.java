// Subtracts two remainders without adding the modulus, so the answer can be negative.
import java.util.*;

public class Main {
    static final long MOD = 1_000_000_007L;

    static long power(long base, long exp) {
        long result = 1;
        for (; exp > 0; exp >>= 1) {
            if ((exp & 1) == 1) result = result * base % MOD;
            base = base * base % MOD;
        }
        return result;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int t = sc.nextInt();
        while (t-- > 0) {
            long n = sc.nextLong(), k = sc.nextLong();
            long all = power(k, n);
            long lively = k * power(k - 1, n - 1) % MOD;
            System.out.println((all - lively) % MOD);
        }
    }
}
