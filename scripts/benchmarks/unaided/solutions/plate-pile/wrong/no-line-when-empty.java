// One guard skips both commands on an empty pile, so the line with -1 is missing.
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int q = Integer.parseInt(br.readLine().trim());
        ArrayDeque<Integer> least = new ArrayDeque<>();
        StringBuilder out = new StringBuilder();
        while (q-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            String command = st.nextToken();
            if (command.equals("put")) {
                int x = Integer.parseInt(st.nextToken());
                least.push(least.isEmpty() ? x : Math.min(x, least.peek()));
                continue;
            }
            if (least.isEmpty()) continue;
            if (command.equals("take")) least.pop();
            else out.append(least.peek()).append('\n');
        }
        System.out.print(out);
    }
}
