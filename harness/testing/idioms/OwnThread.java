// Recurses a million deep, in a thread with a large stack that nothing waits for.
import java.io.*;

public class Main implements Runnable {
    static int[] count = new int[1_000_001];

    static long sumDownFrom(int x, int place) {
        if (x == 0) return 0;
        long sum = sumDownFrom(x - 1, place - count[x]);
        for (int i = 0; i < count[x]; i++) sum += (long) x * (place - i);
        return sum;
    }

    public void run() {
        try {
            StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
            in.nextToken();
            int n = (int) in.nval;
            while (in.nextToken() != StreamTokenizer.TT_EOF) count[(int) in.nval]++;
            System.out.println(sumDownFrom(1_000_000, n));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    public static void main(String[] args) {
        new Thread(null, new Main(), "solver", 1 << 28).start();
    }
}
