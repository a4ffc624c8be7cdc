// A later bus between the same cities overwrites a cheaper one.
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
        int n = nextInt(), m = nextInt();
        int[][] cost = new int[n][n];
        for (int i = 0; i < n; i++) {
            Arrays.fill(cost[i], INF);
            cost[i][i] = 0;
        }
        while (m-- > 0) {
            int from = nextInt() - 1, to = nextInt() - 1, fare = nextInt();
            cost[from][to] = fare;
        }
        for (int k = 0; k < n; k++) {
            for (int i = 0; i < n; i++) {
                for (int j = 0; j < n; j++) cost[i][j] = Math.min(cost[i][j], cost[i][k] + cost[k][j]);
            }
        }
        StringBuilder out = new StringBuilder();
        for (int[] row : cost) {
            for (int j = 0; j < n; j++) out.append(row[j] == INF ? 0 : row[j]).append(j + 1 < n ? ' ' : '\n');
        }
        System.out.print(out);
    }
}
