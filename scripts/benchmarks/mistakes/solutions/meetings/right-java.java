import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int[][] meetings = new int[nextInt()][];
        for (int i = 0; i < meetings.length; i++) meetings[i] = new int[] {nextInt(), nextInt()};
        Arrays.sort(meetings, (a, b) -> a[1] != b[1] ? a[1] - b[1] : a[0] - b[0]);
        int held = 0, freeAt = 0;
        for (int[] meeting : meetings) {
            if (meeting[0] < freeAt) continue;
            held++;
            freeAt = meeting[1];
        }
        System.out.println(held);
    }
}
