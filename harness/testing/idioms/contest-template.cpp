// The usual template, with a heap and a binary search for each number.
#include <algorithm>
#include <iostream>
#include <queue>
using namespace std;
#define int long long
#define all(v) (v).begin(), (v).end()
#define endl '\n'

signed main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, sum = 0;
    cin >> n;
    vector<int> a(n), sorted, equalBefore(n);
    priority_queue<int> heap;
    for (int &x : a) cin >> x, heap.push(-x);
    for (; !heap.empty(); heap.pop()) sorted.push_back(-heap.top());
    for (int x : a) {
        int first = lower_bound(all(sorted), x) - sorted.begin();
        sum += x * (first + ++equalBefore[first]);
    }
    cout << sum << endl;
}
