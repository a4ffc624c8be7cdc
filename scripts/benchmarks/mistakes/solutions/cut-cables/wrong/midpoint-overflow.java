// The bounds of the binary search are ints, so their sum overflows.
import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int k = nextInt(), needed = nextInt();
        int[] cables = new int[k];
        for (int i = 0; i < k; i++) cables[i] = nextInt();
        int low = 1, high = Arrays.stream(cables).max().getAsInt();
        while (low <= high) {
            int length = (low + high) / 2;
            long pieces = 0;
            for (int cable : cables) pieces += cable / length;
            if (pieces >= needed) low = length + 1;
            else high = length - 1;
        }
        System.out.println(high);
    }
}
