import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int best = Integer.MIN_VALUE, current = 0;
        for (int n = nextInt(); n > 0; n--) {
            int value = nextInt();
            current = Math.max(current + value, value);
            best = Math.max(best, current);
        }
        System.out.println(best);
    }
}
