name: Package
validation: custom
validator_flags: 0
limits: { memory: 512 }
