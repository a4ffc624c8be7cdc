import java.io.*;

public class Main {
    static boolean contains(char[] text, char[] pattern) {
        int[] border = new int[pattern.length];
        for (int i = 1, matched = 0; i < pattern.length; i++) {
            while (matched > 0 && pattern[i] != pattern[matched]) matched = border[matched - 1];
            if (pattern[i] == pattern[matched]) matched++;
            border[i] = matched;
        }
        int matched = 0;
        for (char letter : text) {
            while (matched > 0 && letter != pattern[matched]) matched = border[matched - 1];
            if (letter == pattern[matched]) matched++;
            if (matched == pattern.length) return true;
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String text = in.readLine(), pattern = in.readLine();
        System.out.println(contains(text.toCharArray(), pattern.toCharArray()) ? 1 : 0);
    }
}
