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
        List<List<int[]>> edges = new ArrayList<>();
        for (int i = 0; i <= n; i++) edges.add(new ArrayList<>());
        while (m-- > 0) {
            int from = nextInt(), to = nextInt(), weight = nextInt();
            edges.get(from).add(new int[] {to, weight});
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
            for (int[] edge : edges.get(from)) {
                int to = edge[0], weight = edge[1];
                if (cost + weight < best[to]) {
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
