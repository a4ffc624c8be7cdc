// Compares two Integer objects with ==.
import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static boolean contains(List<Integer> values, Integer wanted) {
        int low = 0, high = values.size() - 1;
        while (low <= high) {
            int middle = (low + high) / 2;
            if (values.get(middle) == wanted) return true;
            if (values.get(middle) < wanted) low = middle + 1;
            else high = middle - 1;
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        List<Integer> values = new ArrayList<>();
        for (int i = 0; i < n; i++) values.add(nextInt());
        Collections.sort(values);
        StringBuilder out = new StringBuilder();
        for (int m = nextInt(); m > 0; m--) out.append(contains(values, nextInt()) ? "1\n" : "0\n");
        System.out.print(out);
    }
}
