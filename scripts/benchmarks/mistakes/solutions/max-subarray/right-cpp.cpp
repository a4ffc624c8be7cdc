#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, best = INT_MIN, current = 0;
    cin >> n;
    while (n--) {
        int value;
        cin >> value;
        current = max(current + value, value);
        best = max(best, current);
    }
    cout << best << '\n';
}
