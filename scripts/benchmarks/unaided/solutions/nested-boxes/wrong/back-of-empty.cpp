// Looks at the top of the stack without checking that it has one.
#include <cstdio>
#include <vector>
using namespace std;

char s[1005];

bool valid() {
    vector<char> open;
    for (int i = 0; s[i]; i++) {
        if (s[i] < 'a') open.push_back(s[i]);
        else if (open.back() == s[i] - 32) open.pop_back();
        else return false;
    }
    return open.empty();
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        scanf("%s", s);
        puts(valid() ? "YES" : "NO");
    }
}
