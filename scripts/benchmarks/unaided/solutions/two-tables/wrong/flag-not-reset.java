// Never sets the static conflict flag back to false between tests.
import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static List<List<Integer>> adj;
    static int[] side;
    static boolean conflict;

    static void bfs(int start) {
        ArrayDeque<Integer> queue = new ArrayDeque<>();
        queue.add(start);
        side[start] = 1;
        while (!queue.isEmpty()) {
            int u = queue.poll();
            for (int v : adj.get(u)) {
                if (side[v] == 0) {
                    side[v] = -side[u];
                    queue.add(v);
                } else if (side[v] == side[u]) {
                    conflict = true;
                }
            }
        }
    }

    public static void main(String[] args) throws IOException {
        StringBuilder out = new StringBuilder();
        int t = nextInt();
        while (t-- > 0) {
            int n = nextInt(), m = nextInt();
            adj = new ArrayList<>();
            for (int i = 0; i <= n; i++) adj.add(new ArrayList<>());
            side = new int[n + 1];
            while (m-- > 0) {
                int u = nextInt(), v = nextInt();
                adj.get(u).add(v);
                adj.get(v).add(u);
            }
            for (int i = 1; i <= n; i++) if (side[i] == 0) bfs(i);
            out.append(conflict ? "NO\n" : "YES\n");
        }
        System.out.print(out);
    }
}
