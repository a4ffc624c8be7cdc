// The jump table has one level too few, from rounding the logarithm down.
import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static final int LEVELS = 16;
    static int[][] up = new int[LEVELS][100001];
    static int[] depth = new int[100001];

    static int ancestor(int a, int b) {
        if (depth[a] < depth[b]) return ancestor(b, a);
        for (int k = LEVELS - 1; k >= 0; k--) {
            if (depth[a] - depth[b] >= 1 << k) a = up[k][a];
        }
        if (a == b) return a;
        for (int k = LEVELS - 1; k >= 0; k--) {
            if (up[k][a] != up[k][b]) {
                a = up[k][a];
                b = up[k][b];
            }
        }
        return up[0][a];
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        List<List<Integer>> neighbors = new ArrayList<>();
        for (int i = 0; i <= n; i++) neighbors.add(new ArrayList<>());
        for (int i = 1; i < n; i++) {
            int a = nextInt(), b = nextInt();
            neighbors.get(a).add(b);
            neighbors.get(b).add(a);
        }
        Deque<Integer> queue = new ArrayDeque<>(List.of(1));
        depth[1] = 1;
        while (!queue.isEmpty()) {
            int vertex = queue.poll();
            for (int child : neighbors.get(vertex)) {
                if (depth[child] > 0) continue;
                depth[child] = depth[vertex] + 1;
                up[0][child] = vertex;
                queue.add(child);
            }
        }
        for (int k = 1; k < LEVELS; k++) {
            for (int vertex = 1; vertex <= n; vertex++) up[k][vertex] = up[k - 1][up[k - 1][vertex]];
        }
        StringBuilder out = new StringBuilder();
        for (int m = nextInt(); m > 0; m--) out.append(ancestor(nextInt(), nextInt())).append('\n');
        System.out.print(out);
    }
}
