#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> values(n), answers(n, -1), waiting;
    for (int i = 0; i < n; i++) {
        cin >> values[i];
        while (!waiting.empty() && values[waiting.back()] < values[i]) {
            answers[waiting.back()] = values[i];
            waiting.pop_back();
        }
        waiting.push_back(i);
    }
    for (int i = 0; i < n; i++) cout << answers[i] << (i + 1 < n ? ' ' : '\n');
}
