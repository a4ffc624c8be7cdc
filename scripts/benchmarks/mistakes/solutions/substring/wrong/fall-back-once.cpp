// KMP falls back only once after a mismatch: it has if where it needs while.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    string text, pattern;
    cin >> text >> pattern;
    int length = pattern.size();
    vector<int> border(length);
    for (int i = 1, matched = 0; i < length; i++) {
        if (matched > 0 && pattern[i] != pattern[matched]) matched = border[matched - 1];
        if (pattern[i] == pattern[matched]) matched++;
        border[i] = matched;
    }
    int matched = 0;
    for (char letter : text) {
        if (matched > 0 && letter != pattern[matched]) matched = border[matched - 1];
        if (letter == pattern[matched]) matched++;
        if (matched == length) break;
    }
    cout << (matched == length) << '\n';
}
