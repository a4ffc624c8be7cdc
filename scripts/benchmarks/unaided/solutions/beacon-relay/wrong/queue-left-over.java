// Stops the search once every beacon is lit, and leaves the rest of the static queue to the next test.
import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static ArrayDeque<int[]> queue = new ArrayDeque<>();

    public static void main(String[] args) throws IOException {
        StringBuilder out = new StringBuilder();
        int t = nextInt();
        while (t-- > 0) {
            int n = nextInt(), m = nextInt();
            List<List<Integer>> adj = new ArrayList<>();
            for (int i = 0; i <= 1000; i++) adj.add(new ArrayList<>());
            while (m-- > 0) {
                int a = nextInt(), b = nextInt();
                adj.get(a).add(b);
                adj.get(b).add(a);
            }
            int[] time = new int[1001];
            Arrays.fill(time, -1);
            int lit = 0;
            queue.add(new int[] {1, 0});
            while (!queue.isEmpty()) {
                int[] cur = queue.poll();
                if (time[cur[0]] != -1) continue;
                time[cur[0]] = cur[1];
                if (++lit == n) break;
                for (int v : adj.get(cur[0])) if (time[v] == -1) queue.add(new int[] {v, cur[1] + 1});
            }
            for (int i = 2; i <= n; i++) out.append(time[i]).append('\n');
        }
        System.out.print(out);
    }
}
