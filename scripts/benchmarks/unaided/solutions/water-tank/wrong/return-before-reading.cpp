// Returns at the first bad change, and leaves the rest of that test unread.
#include <iostream>
using namespace std;

void solve() {
    int n;
    long long c, level = 0;
    cin >> n >> c;
    for (int i = 0; i < n; i++) {
        long long d;
        cin >> d;
        level += d;
        if (level < 0 || level > c) {
            cout << "NO\n";
            return;
        }
    }
    cout << "YES\n";
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) solve();
}
