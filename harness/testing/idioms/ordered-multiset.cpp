// The policy-based tree, which less_equal turns into a multiset.
#include <cstdio>
#include <ext/pb_ds/assoc_container.hpp>
using namespace __gnu_pbds;

tree<int, null_type, std::less_equal<int>, rb_tree_tag, tree_order_statistics_node_update> numbers;

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0, x; i < n; i++) scanf("%d", &x), numbers.insert(x);
    long long sum = 0;
    for (int i = 0; i < n; i++) sum += (i + 1LL) * *numbers.find_by_order(i);
    printf("%lld\n", sum);
}
