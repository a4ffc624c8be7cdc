# The base case returns the base without reducing it.
def power(base, exponent, modulus):
    if exponent == 1:
        return base
    half = power(base, exponent // 2, modulus)
    if exponent % 2 == 0:
        return half * half % modulus
    return half * half * base % modulus


print(power(*map(int, input().split())))
