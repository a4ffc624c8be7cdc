// Has a large static array and its own reader, closes its output, and ends with System.exit.
import java.io.*;
import java.util.*;

public class Main {
    static final int[] a = new int[20_000_000];
    static final InputStream in = new BufferedInputStream(new FileInputStream(FileDescriptor.in), 1 << 16);

    static int nextInt() throws IOException {
        int x = 0;
        for (int c; (c = in.read()) >= '0';) x = x * 10 + c - '0';
        return x;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        for (int i = 0; i < n; i++) a[i] = nextInt();
        Arrays.sort(a, 0, n);
        long sum = 0;
        for (int i = 0; i < n; i++) sum += (i + 1L) * a[i];
        try (PrintWriter out = new PrintWriter(System.out)) {
            out.println(sum);
        }
        System.exit(0);
    }
}
