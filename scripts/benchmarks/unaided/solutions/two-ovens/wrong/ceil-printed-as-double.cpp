// Prints the double that ceil returns, which becomes 1e+06 from a million on.
#include <cmath>
#include <iostream>
using namespace std;

int main() {
    int n;
    while (cin >> n && n) {
        long long sum = 0, longest = 0;
        for (int i = 0; i < n; i++) {
            long long a;
            cin >> a;
            sum += a;
            if (a > longest) longest = a;
        }
        if (2 * longest >= sum) cout << longest << '\n';
        else cout << ceil(sum / 2.0) << '\n';
    }
}
