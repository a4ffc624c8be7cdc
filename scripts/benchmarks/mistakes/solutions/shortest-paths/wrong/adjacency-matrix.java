// Keeps the graph in a V by V matrix.
import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static final int INF = 1_000_000_000;

    public static void main(String[] args) throws IOException {
        int n = nextInt(), m = nextInt(), start = nextInt();
        int[][] weights = new int[n + 1][n + 1];
        while (m-- > 0) {
            int from = nextInt(), to = nextInt(), weight = nextInt();
            if (weights[from][to] == 0 || weight < weights[from][to]) weights[from][to] = weight;
        }
        int[] best = new int[n + 1];
        Arrays.fill(best, INF);
        best[start] = 0;
        PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> Integer.compare(a[0], b[0]));
        heap.add(new int[] {0, start});
        while (!heap.isEmpty()) {
            int[] top = heap.poll();
            int cost = top[0], from = top[1];
            if (cost > best[from]) continue;
            for (int to = 1; to <= n; to++) {
                int weight = weights[from][to];
                if (weight > 0 && cost + weight < best[to]) {
                    best[to] = cost + weight;
                    heap.add(new int[] {best[to], to});
                }
            }
        }
        StringBuilder out = new StringBuilder();
        for (int i = 1; i <= n; i++) out.append(best[i] == INF ? "INF" : best[i]).append('\n');
        System.out.print(out);
    }
}
