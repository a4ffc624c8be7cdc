// The total is a long, but the running time is an int.
import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        List<Integer> times = new ArrayList<>();
        for (int i = 0; i < n; i++) times.add(nextInt());
        Collections.sort(times);
        int clock = 0;
        long total = 0;
        for (int time : times) {
            clock += time;
            total += clock;
        }
        System.out.println(total);
    }
}
