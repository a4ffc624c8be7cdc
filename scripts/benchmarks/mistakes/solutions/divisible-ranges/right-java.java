import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), m = nextInt();
        int[] counts = new int[m];
        counts[0] = 1;
        for (int i = 0, remainder = 0; i < n; i++) {
            remainder = (remainder + nextInt()) % m;
            counts[remainder]++;
        }
        long ranges = 0;
        for (int count : counts) ranges += (long) count * (count - 1) / 2;
        System.out.println(ranges);
    }
}
