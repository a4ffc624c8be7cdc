// Relies on String.contains, which tries the pattern at every position.
import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String text = in.readLine(), pattern = in.readLine();
        System.out.println(text.contains(pattern) ? 1 : 0);
    }
}
