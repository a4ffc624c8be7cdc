// Allocates and scans an array of the largest size in every test.
import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        StringBuilder out = new StringBuilder();
        for (int tests = nextInt(); tests > 0; tests--) {
            int n = nextInt();
            long[] counts = new long[400001];
            for (int i = 0; i < n; i++) counts[nextInt() - i + n]++;
            long pairs = 0;
            for (long count : counts) pairs += count * (count - 1) / 2;
            out.append(pairs).append('\n');
        }
        System.out.print(out);
    }
}
