import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Runs a solution's main class, and writes the stack of each of its working threads as a line, every few milliseconds. */
class JudgeSampler {
    public static void main(String[] args) throws Throwable {
        PrintStream samples = new PrintStream(System.getenv("JUDGE_PROFILE"), "UTF-8");
        Thread sampler = new Thread(() -> sample(samples));
        sampler.setDaemon(true);
        sampler.start();
        Method main = Class.forName(args[0]).getMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException error) {
            throw error.getCause();
        }
    }

    private static void sample(PrintStream samples) {
        for (Thread[] threads = new Thread[64];;) {
            for (int count = Thread.enumerate(threads); count-- > 0;) {
                Thread thread = threads[count];
                if (thread == Thread.currentThread() || thread.getState() != Thread.State.RUNNABLE) continue;
                StackTraceElement[] stack = thread.getStackTrace();
                // A thread that waits for input counts as runnable.
                if (stack.length == 0 || stack[0].getMethodName().equals("readBytes")) continue;
                StringBuilder line = new StringBuilder();
                for (int depth = 0; depth < Math.min(stack.length, 40); depth++) line.append(stack[depth]).append(' ');
                samples.println(line);
            }
            java.util.concurrent.locks.LockSupport.parkNanos(4_000_000);
        }
    }
}
